"""`wildtable train`."""

import tempfile
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from wildtable import games
from wildtable.cli.common import check_output, fail, refusing

commands = typer.Typer()


@commands.command()
def train(
    game: Annotated[str, typer.Argument(help="A game's id, from `wildtable games`.")],
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same weights.")] = 1,
    effort: Annotated[float, typer.Option(min=0, max=1000, help="Multiplies the games played.")] = 1.0,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", dir_okay=False, help="Where to write, instead of over the bot's own."),
    ] = None,
) -> None:
    """Teach a game's strong bot by playing, and replace its weights."""
    from wildtable.lab.output_folder import replacing

    with refusing():
        if not games.has_part(game, "bot.training"):
            fail(f"{game} has no bot that learns")
        weights: Path = games.part(game, "bot.training", "WEIGHTS")
        target = output or weights
        check_output(target, weights.suffix)
        # A folder that cannot be written is found before the long work.
        tempfile.TemporaryFile(dir=target.parent).close()
        with Progress(console=Console(stderr=True)) as progress:
            task = progress.add_task(f"Training {game}", total=1.0)
            teach = games.part(game, "bot.training", "train")
            learned = teach(seed, effort, lambda done: progress.update(task, completed=done))
        with replacing(target) as partial:
            partial.write_bytes(learned)
    typer.echo(f"Wrote {target}")
