"""Comparing two saves of one player, such as this computer's and one that a sync program has brought."""

from tienlen.storage.records import SavedMatch
from tienlen.storage.save import Save


def includes(save: Save, other: Save) -> bool:
    """Whether `save` has all the progress and rule sets that `other` has."""
    return (
        (other.counted[-1] in save.counted if other.counted else other.deals_played <= save.deals_played)
        and {*other.lessons_done} <= {*save.lessons_done}
        and {*other.puzzles_solved} <= {*save.puzzles_solved}
        and other.puzzles.best_run <= save.puzzles.best_run
        and {each.id for each in other.rule_sets} <= {each.id for each in save.rule_sets}
        and other.club.progress <= save.club.progress
        and {each.text for each in other.pasted_deals[-1:]} <= {each.text for each in save.pasted_deals}
        and all(_has_moves_of(save, match) for match in other.matches if match.deal_id not in save.counted)
    )


def _has_moves_of(save: Save, match: SavedMatch) -> bool:
    moves = match.deal.moves if match.deal else ()
    return not moves or any(
        each.deal_id == match.deal_id and each.deal and each.deal.moves[: len(moves)] == moves
        for each in save.matches
    )
