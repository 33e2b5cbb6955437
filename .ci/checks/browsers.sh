#!/usr/bin/env bash
# Plays both games, and uses the scorer and the finder, in WebKit and in Firefox.
# Screenshots are left in build/browsers.
source .ci/checks/tools.sh

packages=()
command -v WebKitWebDriver >/dev/null || packages+=(webkit2gtk-driver)
command -v firefox-esr >/dev/null || packages+=(firefox-esr)
command -v xvfb-run >/dev/null || packages+=(xvfb xauth)
[[ -n $(fc-list :lang=ja 2>/dev/null) ]] || packages+=(fontconfig fonts-noto-cjk)
[[ ${#packages[@]} -eq 0 ]] || apt_install "${packages[@]}"
conda_forge geckodriver 'geckodriver>=0.36,<1'

[[ -x .venv/bin/python ]] || python3 run.py setup
[[ -d $work/selenium ]] ||
    .venv/bin/python -m pip install --quiet --target "$work/selenium" 'selenium>=4.40,<5'

# Selenium is given each driver, and is to fetch none.
PATH=$work/geckodriver/bin:$PATH PYTHONPATH=src:tests:$work/selenium SE_OFFLINE=true \
    xvfb-run --auto-servernum --server-args='-screen 0 1600x1200x24' \
    .venv/bin/python .ci/checks/in_browsers.py build/browsers
