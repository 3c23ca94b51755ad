"""docs/rules.md read literally: a slow referee that shares no code with the engine."""

from collections import Counter
from functools import lru_cache
from itertools import combinations

THREE, TWO = 0, 12
QUAD, THREE_PAIRS, FOUR_PAIRS = ("set", 4), ("pairs", 6), ("pairs", 8)
STAKED = ("southern", "winner_takes_all", "count_cards")
ONLY_FIRST_COUNTS = ("per_card", "winner_takes_all", "count_cards")


def red(card):
    return card.suit >= 2


def all_twos(cards):
    return all(card.rank == TWO for card in cards)


def less(hand, cards):
    return list((Counter(hand) - Counter(cards)).elements())


def subsets(hand):
    return {cards for size in range(1, len(hand) + 1) for cards in combinations(hand, size)}


def strength(rules, card):
    return (card.rank + rules.twos_low) % 13, card.suit


count_ranks = lru_cache(maxsize=4096)(Counter)


def shape(rules, cards):
    """(kind, size), or None if the cards are no combination."""
    ranks, follows = count_ranks(tuple([card.rank for card in cards])), rules.suits == "follow"
    if len(ranks) == 1:
        is_mixed_pair = len(cards) == 2 and red(cards[0]) != red(cards[1]) and not all_twos(cards)
        return None if len(cards) > 4 or (follows and is_mixed_pair) else ("set", len(cards))
    widths = set(ranks.values())
    if len(ranks) < 3 or widths not in ({1}, {2}) or (rules.runs == "no_twos" and TWO in ranks):
        return None
    if follows and (widths == {2} or len({card.suit for card in cards}) > 1):
        return None
    starts = range(13) if rules.runs == "wrap" else range(14 - len(ranks))
    if any(set(ranks) == {(start + step) % 13 for step in range(len(ranks))} for start in starts):
        return ("run" if widths == {1} else "pairs", len(cards))
    return None


@lru_cache(maxsize=64)
def shaped(rules, hand):
    """Every combination in the hand."""
    return [cards for cards in subsets(hand) if shape(rules, cards)]


def is_bomb(rules, cards):
    form = shape(rules, cards)
    if rules.chops == "standard":
        return form == QUAD or (form is not None and form[0] == "pairs")
    if is_five_pairs(rules, cards):
        return True
    return form in {"none": (), "southern": (THREE_PAIRS, QUAD, FOUR_PAIRS), "quads": (QUAD,)}[rules.chops]


def is_five_pairs(rules, cards):
    """Five or more pairs in a row, where `five_pairs_chop` makes them a bomb."""
    kind, size = shape(rules, cards) or (None, 0)
    return rules.five_pairs_chop and rules.chops == "southern" and kind == "pairs" and size >= 10


def twos_in(play):
    """How many 2s this play is: four are a quad, and a run is none."""
    return len(play) if all_twos(play) and len(play) < 4 else 0


def beats(rules, cards, table):
    mine, theirs = shape(rules, cards), shape(rules, table)
    if mine == theirs:
        suits = [sorted(card.suit for card in play) for play in (cards, table)]
        if rules.suits == "follow" and not all_twos(cards) and suits[0] != suits[1]:
            return False
        return max(strength(rules, c) for c in cards) > max(strength(rules, c) for c in table)
    if not is_bomb(rules, cards):
        return False
    twos, pairs = twos_in(table), mine[1] // 2 if mine[0] == "pairs" else 0
    if mine == QUAD and (twos == 1 or (twos == 2 and rules.quad_beats != "one_two")):
        return True
    if mine == QUAD and rules.quad_beats == "any_single_or_pair" and len(table) <= 2:
        return True
    if rules.chops == "quads":
        return False
    if rules.chops == "standard":
        return bool(twos) and pairs >= twos + 2
    if pairs >= 5:
        return bool(twos) or theirs == QUAD or (theirs[0] == "pairs" and len(table) < len(cards))
    if pairs == 4:
        return twos in (1, 2) or theirs in (THREE_PAIRS, QUAD)
    return (pairs == 3 and twos == 1) or (mine == QUAD and theirs == THREE_PAIRS)


def twos_value(rules, cards):
    return sum(rules.price_red_two if red(c) else rules.price_black_two for c in cards if c.rank == TWO)


def play_value(rules, cards):
    """Of 2s or a bomb."""
    if twos_in(cards):
        return twos_value(rules, cards)
    by_size = {4: rules.price_quad, 6: rules.price_three_pairs, 8: rules.price_four_pairs}
    return by_size.get(len(cards), rules.price_five_pairs)


def bombs_value(rules, ranks):
    """Of the costliest bombs that share no card, from a count of ranks."""
    bombs = [(rules.price_quad, Counter({rank: 4})) for rank in range(TWO)]
    if rules.chops == "southern":
        long = [(pairs, rules.price_five_pairs) for pairs in range(5, 13) if rules.five_pairs_chop]
        for pairs, price in ((3, rules.price_three_pairs), (4, rules.price_four_pairs), *long):
            bombs += [(price, Counter(2 * [*range(low, low + pairs)])) for low in range(TWO - pairs + 1)]
    return max(
        (price + bombs_value(rules, ranks - bomb) for price, bomb in bombs if bomb <= ranks), default=0
    )


def instant_winner(rules, hands, leader):
    def holds(kind, hand):
        ranks = Counter(card.rank for card in hand)
        return {
            "dragon": all(ranks[rank] for rank in range(TWO)),
            "four_twos": len({card.suit for card in hand if card.rank == TWO}) == 4,
            "five_pair_run": any(all(ranks[low + step] >= 2 for step in range(5)) for low in range(8)),
            "six_pairs": sum(count // 2 for count in ranks.values()) >= 6,
            "one_colour": max(Counter(map(red, hand)).values()) >= 13,
            "four_threes": leader is None and len({card.suit for card in hand if card.rank == THREE}) == 4,
        }[kind]

    for kind in ("dragon", "four_twos", "five_pair_run", "six_pairs", "one_colour", "four_threes"):
        if kind in rules.instant_wins and (seats := [s for s, hand in enumerate(hands) if holds(kind, hand)]):
            return max(seats, key=lambda seat: (max(strength(rules, card) for card in hands[seat]), -seat))
    return None


class Referee:
    def __init__(self, rules, hands, leader):
        self.rules, self.hands, self.seats = rules, [list(hand) for hand in hands], range(len(hands))
        self.turn, self.opening = leader, None
        if leader is None:
            _, self.turn, self.opening = min((strength(rules, c), s, c) for s in self.seats for c in hands[s])
        self.table, self.owner, self.passed = None, None, set()
        self.places, self.frozen, self.has_played, self.could_have_played = [], [], set(), []
        self.stake, self.last_chop, self.chop_debts, self.winning_play = 0, None, [], None
        self.instant_winner = instant_winner(rules, hands, leader)
        if self.instant_winner is not None:
            self.turn, self.places = None, [self.instant_winner]

    def after(self, seat):
        return [(seat + step) % len(self.seats) for step in self.seats[1:]]

    def allows(self, seat, cards):
        rules, table, rest = self.rules, self.table, less(self.hands[seat], cards)
        if not shape(rules, cards) or (self.opening and self.opening not in cards):
            return False
        if not rules.finish_on_two and (all_twos(rest) if rest else any(c.rank == TWO for c in cards)):
            return False
        if table and not beats(rules, cards, table):
            return False
        if seat not in self.passed:
            return True
        if rules.chop_after_pass == "any_bomb":
            return is_bomb(rules, cards) and twos_in(table) > 0
        if is_five_pairs(rules, cards):
            return rules.chop_after_pass == "four_pairs" and (twos_in(table) > 0 or is_bomb(rules, table))
        is_four_pairs = shape(rules, cards) == FOUR_PAIRS and is_bomb(rules, cards)
        on_target = twos_in(table) in (1, 2) or is_bomb(rules, table)
        return rules.chop_after_pass == "four_pairs" and is_four_pairs and on_target

    def plays(self, seat):
        return {cards for cards in shaped(self.rules, tuple(self.hands[seat])) if self.allows(seat, cards)}

    def in_deal(self, seat):
        return bool(self.hands[seat]) and seat not in self.frozen

    def move(self, cards):
        seat = self.turn
        if cards:
            self._play(seat, cards)
        else:
            if seat not in self.has_played and self.plays(seat):
                self.could_have_played.append(seat)
            self.passed.add(seat)
        left = [other for other in self.after(seat) if self.in_deal(other)]
        if cards and not self.hands[seat] and (self.rules.scoring in ONLY_FIRST_COUNTS or len(left) < 2):
            if self.rules.scoring not in ONLY_FIRST_COUNTS:
                self.places += left + self.frozen
            self._end_trick()
            self.turn = None
            return
        for other in self.after(seat):
            if other == self.owner:
                break
            may_return = self.rules.chop_after_pass != "never"
            if self.in_deal(other) and (other not in self.passed or (may_return and self.plays(other))):
                self.turn = other
                return
        self._end_trick()
        self.turn = next(other for other in [self.owner, *self.after(self.owner)] if self.in_deal(other))

    def _play(self, seat, cards):
        rules, table = self.rules, self.table
        if table and is_bomb(rules, cards) and (twos_in(table) or is_bomb(rules, table)):
            if rules.chop_stacking == "last_pays_all":
                self.stake += play_value(rules, table)
                self.last_chop = (self.owner, seat) if self.hands[self.owner] else None
            elif self.hands[self.owner]:
                self.chop_debts.append((self.owner, seat, play_value(rules, table)))
        self.hands[seat] = sorted(less(self.hands[seat], cards), key=lambda card: strength(rules, card))
        self.table, self.owner, self.opening = cards, seat, None
        self.passed.discard(seat)
        self.has_played.add(seat)
        if not self.hands[seat]:
            if not self.places:
                self.winning_play = cards
                if rules.scoring in STAKED:
                    self.frozen = [other for other in self.after(seat) if other not in self.has_played]
            self.places.append(seat)

    def _end_trick(self):
        if self.last_chop:
            self.chop_debts.append((*self.last_chop, self.stake))
        self.table, self.passed, self.stake, self.last_chop = None, set(), 0, None

    def scores(self):
        scores, last = [0 for _ in self.seats], self.seats[-1]
        if self.rules.scoring == "places":
            return [last - self.places.index(seat) if seat in self.places else 0 for seat in self.seats]
        for payer, payee, points in self._debts():
            scores[payer] -= points
            scores[payee] += points
        return scores

    def _debts(self):
        rules, hands, winner = self.rules, self.hands, self.places[0]
        losers, at_once = self.after(winner), self.instant_winner is not None
        if rules.scoring == "loser_pays" and at_once:
            return [(seat, winner, 1) for seat in losers]
        if rules.scoring == "loser_pays":
            return [(self.places[-1], seat, 1) for seat in self.places[:-1]]
        if rules.scoring == "per_card":
            return [
                (s, winner, len(hands[s]) + rules.twos_cost_extra * twos_value(rules, hands[s]))
                for s in losers
            ]
        frozen, counts = losers if at_once else self.frozen, rules.scoring == "count_cards"
        times = rules.instant_times if at_once else rules.frozen_times
        debts = [
            (seat, winner, times * (len(hands[seat]) if counts else rules.price_first)) for seat in frozen
        ]
        if at_once:
            return debts
        for seat in losers:
            if seat not in frozen:
                debts += self._place_debts(seat)
            debts += self._leftover_debts(seat)
        if rules.pays_for_all and frozen == losers and self.could_have_played:
            debts = [(self.could_have_played[0], payee, points) for _, payee, points in debts]
        if rules.spade_three_finish and list(map(str, self.winning_play)) == ["3S"]:
            debts = [(payer, payee, points * (1 + (payee == winner))) for payer, payee, points in debts]
        return debts + self.chop_debts

    def _place_debts(self, seat):
        if self.rules.scoring != "southern":
            return [
                (
                    seat,
                    self.places[0],
                    len(self.hands[seat]) if self.rules.scoring == "count_cards" else self.rules.price_first,
                )
            ]
        place, from_last = self.places.index(seat), self.places[::-1].index(seat)
        price = self.rules.price_second if from_last else self.rules.price_first
        return [(seat, self.places[from_last], price)] if place > from_last else []

    def _leftover_debts(self, seat):
        rules, hand, payee = self.rules, self.hands[seat], self.places[0]
        if rules.scoring == "southern" and seat not in self.frozen:
            place = self.places.index(seat)
            if place == 1 and self.frozen and self.places[2:] == self.frozen:
                return []
            if rules.leftovers_to == "next_place":
                payee = self.places[place - 1]
        return [
            (seat, payee, twos_value(rules, hand) + bombs_value(rules, Counter(card.rank for card in hand)))
        ]
