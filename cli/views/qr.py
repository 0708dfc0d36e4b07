"""A link as a QR code, for a phone's camera."""

import io

from cli.screen import Screen


def show_qr(screen: Screen, text: str) -> None:
    """Only in a terminal that is wide enough. Its colors are set, or a light theme inverts it."""
    import segno
    from rich.text import Text

    if not screen.console.is_terminal:
        return
    try:
        code = segno.make(text, error="l", boost_error=False)
    except segno.DataOverflowError:
        screen.warn("The link is too long for a QR code.")
        return
    if (width := int(code.symbol_size(border=2)[0])) > screen.console.width:
        screen.warn(f"For a QR code, widen the terminal to {width} columns.")
        return
    drawing = io.StringIO()
    code.terminal(drawing, compact=True, border=2)
    for line in drawing.getvalue().splitlines():
        screen.draw(Text.assemble((line, "bright_white on black")))
