"""`bullcow serve`."""

import click


@click.command()
@click.option(
    "--host", default="127.0.0.1", metavar="H", help="The address to listen on. Default: 127.0.0.1."
)
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="P", help="The port; 0 takes a free one. Default: 8000."
)
@click.option("--database", metavar="URL", help="Where games are kept. Default: a file in your data folder.")
@click.option("--open", "open_browser", is_flag=True, help="Open the game in a browser.")
def serve(host: str, port: int | None, database: str | None, open_browser: bool) -> None:
    """Serve the browser game and the API."""
    from bullcow.web.server import serve as run_server

    run_server(host, port, database, open_browser)
