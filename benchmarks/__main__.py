"""Runs the named benchmarks, or all. Exits with status 1 if a target is missed."""

import pkgutil
import sys
from importlib import import_module

import click

import benchmarks
from benchmarks import Measurement

NAMES = [module.name for module in pkgutil.iter_modules(benchmarks.__path__) if module.name[0] != "_"]


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
def main(names: tuple[str, ...]) -> None:
    """Run the named benchmarks, or all of them, and print each as a Markdown table."""
    met = True
    for name in names or NAMES:
        module = import_module(f"benchmarks.{name}")
        click.echo(f"\n## {name}: {(module.__doc__ or '').splitlines()[0]}\n")
        rows: list[Measurement] = module.run()
        click.echo(_table(rows))
        met &= all(row.met for row in rows)
    sys.exit(0 if met else 1)


def _table(rows: list[Measurement]) -> str:
    lines = [("what", "measured", "target", "met")]
    lines += [
        (row.what, row.measured, row.target, ("yes" if row.met else "NO") if row.target else "")
        for row in rows
    ]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    text = ["| " + " | ".join(map(str.ljust, line, widths)) + " |" for line in lines]
    return "\n".join([text[0], "|" + "|".join("-" * (width + 2) for width in widths) + "|", *text[1:]])


if __name__ == "__main__":
    main()
