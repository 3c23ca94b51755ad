"""The real thinking process with short searches, for walks that need an answer but do not judge it."""

from tienlen.play import worker_process

_serve = worker_process.serve
_WORLDS = 8


def think_hastily(patch):
    patch.setattr(worker_process, "serve", serve_hastily)


def serve_hastily(pipe):
    # Imported here, in the thinking process, because they load numpy.
    from tienlen.bots.search import lookahead, worlds
    from tienlen.coach import choices, contrast, luck

    lookahead.MOST_WORLDS = lookahead.ROUND = 1  # one round, of the fewest worlds
    lookahead.FEWEST_WORLDS, lookahead.DEPTH = 3, (1, 1)
    worlds.PROPOSALS = 2
    luck.HANDS_FOR_ALL, luck.HANDS_FOR_ONE = 160, 16
    choices.WORLDS = contrast.WORLDS = _WORLDS
    _serve(pipe)
