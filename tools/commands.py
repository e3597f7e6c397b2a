"""Writes the reference of commands from the command line itself. `tools/conventions.py` checks that it is current."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args, get_type_hints

import typer.main

from cattle_behavior.workflows.cli import app

PAGE = Path(__file__).parents[1] / "nbs" / "explanations" / "commands.ipynb"
MADE = "command-"  # Starts the id of each cell that is written here. The others are the page's own


def leaves(command: Any = None, name: str = "") -> Iterator[tuple[str, Any]]:
    "Each command under its full name, such as `collar train`."
    for own, child in (command or typer.main.get_command(app)).commands.items():
        full = f"{name} {own}".strip()
        yield from leaves(child, full) if hasattr(child, "commands") else [(full, child)]


def spelling(command: Any, parameter: Any) -> str:
    "An argument or an option as it is typed."
    if parameter.param_type_name == "argument":
        return parameter.metavar or parameter.name.upper() + "..." * (parameter.nargs == -1)
    if parameter.is_flag:
        return " or ".join(parameter.opts + parameter.secondary_opts)
    hint = get_type_hints(command.callback)[parameter.name]
    value = {Path: "PATH", str: "TEXT"}.get((*get_args(hint), hint)[0], "N")
    return f"{parameter.opts[0]} {parameter.metavar or value}"


def default(parameter: Any) -> str:
    if parameter.required:
        return "required"
    if getattr(parameter, "secondary_opts", None):
        return f"`{(parameter.opts if parameter.default else parameter.secondary_opts)[0]}`"
    return (
        ""
        if parameter.default is None or parameter.default is False or parameter.default == ""
        else f"`{parameter.default}`"
    )


def escaped(text: str) -> str:
    "Help as Markdown, with what it quotes as code."
    parts = re.split(r"(?<!\w)'([^']+)'(?!\w)|(--[a-z-]+)", text)
    plain = [re.sub(r"([<>*_|])", r"\\\1", part) for part in parts[::3]]
    quoted = [f"`{one or other}`" for one, other in zip(parts[1::3], parts[2::3])]
    return "".join(part + code for part, code in zip(plain, [*quoted, ""]))


def section(name: str, command: Any) -> str:
    usage = " ".join(spelling(command, own) for own in command.params if own.required)
    lines = [
        f"## {name}",
        "",
        escaped(command.help),
        "",
        "``` sh",
        f"cattle-behavior {name} {usage}".strip(),
        "```",
        "",
    ]
    lines += ["| Argument or option | Meaning | Default |", "|-----|---------|---|"]
    for own in command.params:
        typed = " or ".join(f"`{part}`" for part in re.split(r" or |\|", spelling(command, own)))
        lines.append(f"| {typed} | {escaped(own.help or '')} | {default(own)} |")
    return "\n".join([*lines, "", f"In Python: `cattle_behavior.{name.replace(' ', '_')}`."])


def current() -> dict[str, Any]:
    "The page as it should be."
    page = json.loads(PAGE.read_bytes())
    page["cells"] = [cell for cell in page["cells"] if not cell["id"].startswith(MADE)]
    for name, command in leaves():
        text = section(name, command).splitlines(keepends=True)
        page["cells"].append(
            {"cell_type": "markdown", "id": MADE + name.replace(" ", "-"), "metadata": {}, "source": text}
        )
    return page


def faults() -> Iterator[str]:
    "What is not described, and whether the page is behind."
    for name, command in leaves():
        if bare := [own.name for own in (command, *command.params) if not own.help]:
            yield f"The command {name!r} has no help for {', '.join(bare)}"
    if current() != json.loads(PAGE.read_bytes()):
        yield "The reference of commands is not current: run python tools/commands.py"


if __name__ == "__main__":
    PAGE.write_text(json.dumps(current(), indent=1, ensure_ascii=False) + "\n", "utf-8")
