"""Runs notebooks as Colab does: each in a Jupyter kernel, in an empty folder, against the installed package.

    python tools/kernels.py PYTHON [NOTEBOOK...]

PYTHON is that of an environment with the package and ipykernel. By default every notebook runs, in its quick mode.
"""

import os
import re
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from jupyter_client import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, DeadKernelError

EVERY = [
    path
    for path in Path(__file__).parents[1].glob("nbs/**/*.ipynb")
    if path.parent.name[0] != "." and path.stem != "saved_by_0_1_0"
]


def run(path: Path, python: str) -> str:
    "What went wrong in a notebook, or nothing."
    notebook, manager = nbformat.read(path, 4), AsyncKernelManager()
    notebook.cells = [cell for cell in notebook.cells if "#| eval: false" not in cell.source]
    manager.kernel_spec.argv = [python, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    outside = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHONPATH", "CATTLE_"))}
    quick = {"IN_TEST": "1", "PYDEVD_DISABLE_FILE_VALIDATION": "1"}
    with TemporaryDirectory() as folder:
        try:
            NotebookClient(notebook, manager).execute(cwd=folder, env=outside | quick, cleanup_kc=True)
        except (CellExecutionError, DeadKernelError) as error:
            return re.sub(r"\x1b\[[\d;]*m", "", str(error))
    return ""


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    failed = []
    for path in map(Path, sys.argv[2:] or sorted(EVERY)):
        start, fault = time.monotonic(), run(path, os.path.abspath(sys.argv[1]))
        print(f"{'FAILED' if fault else 'ok'} {path} ({time.monotonic() - start:.0f} s) {fault}", flush=True)
        failed += [path.name] * bool(fault)
    sys.exit(f"Failed: {', '.join(failed)}" if failed else None)
