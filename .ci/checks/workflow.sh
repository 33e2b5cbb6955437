#!/usr/bin/env bash
# Lints the hosted workflow, and the shell scripts.
source .ci/checks/tools.sh

conda_forge lint actionlint shellcheck
export PATH=$work/lint/bin:$PATH
actionlint .github/workflows/*.yml
shellcheck --external-sources Start-Mac.command .ci/platforms .ci/checks/*.sh
echo "actionlint $(actionlint -version | head -n 1) and shellcheck find nothing."
