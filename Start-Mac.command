#!/bin/sh
# Double-click this file to open Tomarigi. It finds Python 3.11 or newer, and runs run.py.

# The window may close before an error could be read.
stop() {
    if [ -t 0 ]; then
        printf '\nPress Return to close. / Return キーを押すと終了します。'
        read -r _
    fi
    exit "$1"
}

find_python() {
    IFS=:
    # A double click does not always bring the PATH that Python's installers have set.
    for folder in $PATH /Library/Frameworks/Python.framework/Versions/3.*/bin \
        /opt/homebrew/bin /usr/local/bin /opt/local/bin; do
        # Apple's is too old, or a stub that offers to download the developer tools.
        [ "$folder" = /usr/bin ] && continue
        for python in "$folder/python3" "$folder"/python3.[1-9][0-9]; do
            "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' \
                </dev/null >/dev/null 2>&1 && echo "$python" && return
        done
    done
    return 1
}

program=$(dirname "$0")/run.py
if [ ! -f "$program" ]; then
    echo "Tomarigi's other files are not beside this one, or Terminal may not read them."
    echo "Keep this file in the folder that the ZIP made, and move that to your home folder."
    echo
    echo "止まり木のほかのファイルが見つからないか、ターミナルから読み取れません。"
    echo "このファイルは ZIP からできたフォルダに入れたまま、フォルダごとホームフォルダに移してください。"
    stop 1
fi

if ! python=$(find_python); then
    cat "$(dirname "$0")/bootstrap/no-python.txt"
    stop 1
fi

case $0 in
*[!A-Za-z0-9/._-]*) TOMARIGI_COMMAND="'$(printf %s "$0" | sed "s/'/'\\\\''/g")'" ;;
*) TOMARIGI_COMMAND=$0 ;;
esac
export TOMARIGI_COMMAND
"$python" "$program" "$@" || stop $?
