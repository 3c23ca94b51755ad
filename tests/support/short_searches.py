"""The real searches on small budgets."""

from tienlen.play import worker_process

_serve = worker_process.serve


def shorten_searches(set_to, depth=2, worlds=12):
    """`set_to` is `setattr`, or a patch's. Each move is still tried in guessed worlds, in rounds."""
    # Imported here, because they load numpy.
    from tienlen.bots import search
    from tienlen.bots.search import lookahead
    from tienlen.coach import choices, contrast

    set_to(lookahead, "DEPTH", (depth, depth))
    set_to(lookahead, "FEWEST_WORLDS", 3)
    set_to(search.worlds, "PROPOSALS", 3)
    set_to(contrast, "WORLDS", worlds)
    set_to(choices, "WORLDS", worlds)


def think_hastily(patch):
    """For walks that need the thinking process's answers but do not judge them."""
    patch.setattr(worker_process, "serve", serve_hastily)


def serve_hastily(pipe):
    from tienlen.bots.search import lookahead
    from tienlen.coach import luck, values

    shorten_searches(setattr, depth=1, worlds=4)
    lookahead.MOST_WORLDS = lookahead.ROUND = 1  # one round, of the fewest worlds
    lookahead.WIDTH, values.MOST_SEARCHES = 3, 2
    luck.HANDS_FOR_ALL, luck.HANDS_FOR_ONE = 160, 16
    _serve(pipe)
