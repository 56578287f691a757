"""`bullcow serve`."""

import click


@click.command()
@click.option(
    "--host", default="127.0.0.1", metavar="H", help="The address to listen on. Default: 127.0.0.1."
)
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="P", help="The port; 0 takes a free one. Default: 8000."
)
@click.option(
    "--database",
    metavar="URL",
    envvar="BULLCOW_DATABASE",
    help="A file, or postgresql://… Default: BULLCOW_DATABASE, or a file in your data folder.",
)
@click.option("--open", "open_browser", is_flag=True, help="Open the game in a browser.")
@click.option("--public-url", metavar="URL", help="The address that players use, for invitations.")
@click.option(
    "--trust-proxy",
    "proxies",
    multiple=True,
    metavar="ADDRESS",
    help="Believe the X-Forwarded headers from this address or network. May be repeated.",
)
@click.option(
    "--crowd",
    type=click.IntRange(1),
    metavar="N",
    help="How many people may share one address; limits grow with it. Default: 600.",
)
def serve(
    host: str,
    port: int | None,
    database: str | None,
    open_browser: bool,
    public_url: str | None,
    proxies: tuple[str, ...],
    crowd: int | None,
) -> None:
    """Serve the browser game and the API."""
    from bullcow.web.server import serve as run_server

    run_server(host, port, database, open_browser, public_url, proxies, crowd)
