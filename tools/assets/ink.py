"""SVG shapes in the thick black line of the Open Peeps, and in their units."""


def shape(data: str, fill: str, outline: int = 11) -> str:
    stroke = f' stroke="#000" stroke-width="{outline}"' if outline else ""
    return f'<path d="{data}" fill="{fill}"{stroke}/>'


def line(data: str, colour: str = "#000", width: int = 6) -> str:
    return f'<path d="{data}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def oval(x: float, y: float, across: float, down: float, fill: str, outline: int = 0) -> str:
    stroke = f' stroke="#000" stroke-width="{outline}"' if outline else ""
    return f'<ellipse cx="{x:.0f}" cy="{y:.0f}" rx="{across}" ry="{down}" fill="{fill}"{stroke}/>'


def faint(body: str, opacity: float) -> str:
    return f'<g opacity="{opacity}">{body}</g>'


def moved(body: str, x: float, y: float, turn: float = 0, scale: float = 1) -> str:
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({scale})">{body}</g>'
