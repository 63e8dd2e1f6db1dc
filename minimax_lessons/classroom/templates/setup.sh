#!/usr/bin/env bash
# Gradescope runs this once, to build the autograder's image. The package needs Python 3.11.
set -euo pipefail
root=${AUTOGRADER:-/autograder}
python=python3
python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' || python=python3.11
apt-get update
apt-get install -y "$python" "$python-venv" fonts-dejavu-core
"$python" -m venv "$root/venv"
"$root/venv/bin/python" -m pip install -r "$root/source/requirements.txt"
