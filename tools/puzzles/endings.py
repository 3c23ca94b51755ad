"""Random endings, built around what a theme needs. Self-play meets a bomb too seldom to wait for one."""

from contextlib import suppress
from random import Random

from tienlen.engine import Deal, Rules
from tienlen.engine.cards import PACK, TWO, Card
from tienlen.engine.options import Scoring
from tienlen.features.puzzles.puzzle import Game, Theme
from tienlen.player import PLAYER

MOST_CARDS = 10  # as many as a face-up hand shows clearly

Shape = tuple[int, int]  # how many ranks in a row, and how many cards of each
SINGLE, PAIR, TRIPLE, QUAD, THREE_PAIRS, FOUR_PAIRS = (1, 1), (1, 2), (1, 3), (1, 4), (3, 2), (4, 2)
_USUAL = {SINGLE: 20, PAIR: 10, TRIPLE: 2, (3, 1): 4, (4, 1): 1.5, (5, 1): 0.5}  # by how often each is dealt
_RIVAL_CARDS = {2: (3, 7), 3: (1, 5), 4: (1, 4)}  # by the number of players; more cost far more to solve
_BOMBS = {
    Game.STANDARD: (QUAD, QUAD, THREE_PAIRS, THREE_PAIRS, FOUR_PAIRS),
    Game.SOUTHERN: (QUAD, QUAD, QUAD, THREE_PAIRS, THREE_PAIRS, FOUR_PAIRS),
    Game.NORTHERN: (QUAD,),
}


def puzzle_rules(game: Game, players: int) -> Rules:
    """Scored by places: with fines, a seat that played nothing in so short an ending would show as frozen."""
    return Rules.preset(game, players=players, scoring=Scoring.PLACES)


class _Dealer:
    def __init__(self, rng: Random, game: Game) -> None:
        self.rng, self.left = rng, set(PACK)
        self.follows_suit = game is Game.NORTHERN
        # Few cards could follow one another if all four suits were as likely.
        suit = rng.randrange(4)
        self.suits = [suit] * 5 + [suit ^ 1] * 3 + [suit ^ 2, suit ^ 3]

    def take(self, shape: Shape, low: int | None = None) -> list[Card]:
        """A combination from what is left of the pack, or nothing if the one drawn has gone."""
        rng, (length, each) = self.rng, shape
        if low is None:
            low = rng.randrange(TWO + 1 if length == 1 and each < 4 else TWO + 1 - length)
        suit = rng.choice(self.suits)
        cards = []
        for rank in range(low, low + length):
            suits = [suit, suit ^ 1][:each] if self.follows_suit and each < 3 else rng.sample(range(4), each)
            cards += [Card(rank, suit) for suit in suits]
        if not self.left.issuperset(cards):
            return []
        self.left -= set(cards)
        return cards

    def usual(self, most: int) -> list[Card]:
        shape = self.rng.choices(list(_USUAL), list(_USUAL.values()))[0]
        return self.take(shape) if shape[0] * shape[1] <= most else []

    def twos(self) -> list[Card]:
        return self.take(self.rng.choice((SINGLE, SINGLE, PAIR)), TWO)


def random_ending(rng: Random, game: Game, theme: Theme, facing: bool) -> Deal | None:
    """The player is to act: on lead, or `facing` a play. None if the cards drawn make no such position."""
    players, dealer = rng.choice((2, 3, 3, 4, 4)), _Dealer(rng, game)
    hands: list[list[Card]] = [[] for _ in range(players)]
    leader, lead = rng.randrange(1, players) if facing else PLAYER, []
    if theme is Theme.SPLITTING:
        hands[PLAYER] += dealer.take(rng.choice((PAIR, PAIR, TRIPLE, (3, 1))), rng.randrange(6, 10))
    if theme is Theme.CHOPS or game is Game.SOUTHERN:  # only bombs tell the South's play from the standard
        rival = rng.randrange(1, players)
        holder, other = (PLAYER, rival) if rng.random() < 0.75 else (rival, PLAYER)
        hands[holder] += dealer.take(rng.choice(_BOMBS[game]))
        if facing and rng.random() < 0.8:
            lead = dealer.twos() if rng.random() < 0.7 else dealer.take(rng.choice(_BOMBS[game]))
        for seat, chance in ((other, 0.4 if lead else 1), (holder, 0.5)):
            if rng.random() < chance:
                hands[seat] += dealer.twos() if rng.random() < 0.75 else dealer.take(rng.choice(_BOMBS[game]))
    while facing and not lead:
        lead = dealer.usual(4)
    for seat, hand in enumerate(hands):
        size = rng.randint(4, 8) if seat == PLAYER else rng.randint(*_RIVAL_CARDS[players])
        size = max(size, len(hand) + rng.randint(2, 4) if seat == PLAYER else len(hand) + rng.randint(0, 2))
        while len(hand) < min(size, MOST_CARDS):
            hand += dealer.usual(min(size, MOST_CARDS) - len(hand))
    if max(map(len, hands)) > MOST_CARDS:
        return None
    hands[leader] += lead
    with suppress(ValueError):  # a Northern hand of only 2s, or a lead that would leave one
        deal = Deal.start(puzzle_rules(game, players), hands, leader)
        return _up_to_the_player(rng, deal.play(lead) if lead else deal)
    return None


def _up_to_the_player(rng: Random, deal: Deal) -> Deal | None:
    while deal.turn != PLAYER and not deal.places:
        plays = deal.legal_plays()
        deal = deal.play(plays[0].cards if plays and rng.random() < 0.4 else ())
    return None if deal.places else deal


def with_another_trick(rng: Random, game: Game, deal: Deal) -> Deal | None:
    """The same hands, facing a play like the one on the table, perhaps from another seat."""
    dealer, table = _Dealer(rng, game), deal.view(PLAYER).table
    assert table
    hands = [list(deal.hand(seat)) for seat in range(deal.rules.players)]
    dealer.left.difference_update(*hands)
    length, low = len({card.rank for card in table.cards}), table.cards[0].rank
    lead = dealer.take((length, len(table.cards) // length), low if low == TWO else low + rng.randint(-3, 3))
    leader = rng.randrange(1, len(hands))
    hands[leader] += lead
    with suppress(ValueError):
        return _up_to_the_player(rng, Deal.start(deal.rules, hands, leader).play(lead))
    return None


def altered(rng: Random, game: Game, deal: Deal) -> Deal | None:
    """The same ending with one card added, taken away or changed, or with another trick in progress."""
    if deal.moves and rng.random() < 0.1:
        return with_another_trick(rng, game, deal)
    rules, dealt, leader, _ = deal.origin
    hands = [list(hand) for hand in dealt]
    seat = rng.choice((PLAYER, rng.randrange(rules.players)))
    old, roll = rng.choice(deal.hand(seat)), rng.random()
    if roll > 0.15:
        hands[seat].remove(old)
    if roll < 0.85:
        suit = old.suit if rng.random() < 0.5 else rng.randrange(4)
        hands[seat].append(Card(min(TWO, abs(old.rank + rng.randint(-3, 3))), suit))
    with suppress(ValueError):
        deal = Deal.start(rules, hands, leader).after(deal.moves)
        if deal.turn == PLAYER and not deal.places and len(deal.hand(seat)) <= MOST_CARDS:
            return deal
    return None
