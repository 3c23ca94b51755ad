"""Short scripted deals that each teach one thing. The player sits at seat 0."""

from dataclasses import dataclass

from tienlen.engine.cards import parse_cards
from tienlen.engine.deal import Cards, Deal
from tienlen.engine.rules import Rules

PASS = ""


def N_(text: str) -> str:
    """Marks text for the catalogue; the UI translates it when it is shown."""
    return text


@dataclass(frozen=True)
class Task:
    answers: tuple[str, ...]
    prompt: str
    correction: str = ""  # for a move that is legal but misses the point

    def accepts(self, cards: Cards) -> bool:
        return any(sorted(parse_cards(answer)) == sorted(cards) for answer in self.answers)


@dataclass(frozen=True)
class Lesson:
    id: str
    title: str
    summary: str
    hands: tuple[str, ...]
    leader: int | None
    script: tuple[Task | str, ...]  # every move: the player's tasks, and the other seats' cards

    def deal(self) -> Deal:
        return Deal.start(Rules(players=len(self.hands)), map(parse_cards, self.hands), self.leader)


_GO_OUT = N_("Nobody beat that, so the table clears and you lead. Play your last card to go out first.")

LESSONS = (
    Lesson(
        "order",
        N_("Ranks and suits"),
        N_("3 is lowest and 2 is highest. Suits break ties: ♠ ♣ ♦ ♥."),
        ("5C 9S 9H 2S", "4D 6S 7S 9D AH"),
        1,
        (
            "4D",
            Task(
                ("5C",),
                N_(
                    "Be first to play all your cards. To answer a card, play a higher one: click your 5♣, "
                    "then Play."
                ),
                N_("The 5♣ is enough here. Keep your high cards for later."),
            ),
            "9D",
            Task(
                ("9H",),
                N_(
                    "Within a rank, suits decide. From low to high: ♠ ♣ ♦ ♥. Beat the 9♦ with one of your 9s."
                ),
                N_("One of your 9s is high enough: ♥ is the top suit."),
            ),
            "AH",
            Task(
                ("2S",),
                N_("Ranks run from 3 up to the ace, and then the 2, highest of all. Beat the ace."),
                N_("You can beat it: any 2 is higher than an ace."),
            ),
            PASS,
            Task(("9S",), _GO_OUT),
        ),
    ),
    Lesson(
        "opening",
        N_("The opening 3♠"),
        N_("The lowest card opens the first deal, alone or in a combination."),
        ("3S 3H KC", "4C 7D 10S", "5D 8H JC", "6S 9C QD"),
        None,
        (
            Task(
                ("3S 3H",),
                N_("Whoever holds the 3♠ opens, and must play it. It need not go alone: play both your 3s."),
                N_("That is allowed, but it leaves a weak 3♥ behind. Play the two 3s together."),
            ),
            *(PASS,) * 3,
            Task(("KC",), _GO_OUT),
        ),
    ),
    Lesson(
        "sets",
        N_("Pairs and triples"),
        N_("Only a higher pair beats a pair, and only a higher triple beats a triple."),
        ("5S 8C 8H JS JC JD", "4H 6S 6D 10C AS 2D"),
        1,
        (
            "6S 6D",
            Task(
                ("8C 8H",),
                N_(
                    "Two cards of a rank are a pair. Only a higher pair beats it, not even a single 2. "
                    "Answer the 6s."
                ),
                N_("Your 8s are enough, and they leave your three jacks together."),
            ),
            PASS,
            Task(
                ("JS JC JD",),
                N_("You won the trick, so you may lead anything. Three of a rank are a triple: lead yours."),
                N_("Lead all three jacks at once. A triple is hard to beat."),
            ),
            PASS,
            Task(("5S",), _GO_OUT),
        ),
    ),
    Lesson(
        "runs",
        N_("Runs"),
        N_("Three or more ranks in a row, in any suits, and never with a 2."),
        ("7H 8S 9D QS KC AD 2H", "3C 4S 5D 6C 9C 10D JH KS"),
        1,
        (
            "4S 5D 6C",
            Task(
                ("7H 8S 9D",),
                N_(
                    "Three or more ranks in a row are a run, in any suits. "
                    "Answer with your lowest run of three."
                ),
                N_("7-8-9 is enough. Keep the higher run for the next answer."),
            ),
            "9C 10D JH",
            Task(
                ("QS KC AD",),
                N_("A run must be beaten by one of the same length, and may not hold a 2. Beat this one."),
                N_("You can beat it: Q-K-A is the highest run of three."),
            ),
            PASS,
            Task(("2H",), _GO_OUT),
        ),
    ),
    Lesson(
        "passing",
        N_("Passing"),
        N_("You may pass at any time, but then you sit out until the table clears."),
        ("10S JD QC", "6H 7C 10H AS", "3S 4D 5C 8S 9C KD"),
        2,
        (
            "9C",
            Task(
                (PASS,),
                N_("You could beat the 9♣, but only by breaking your run. You may pass instead: do that."),
                N_("That would leave you two loose cards. Pass, and keep the run whole."),
            ),
            "10H",
            "KD",
            PASS,
            "3S 4D 5C",
            Task(
                ("10S JD QC",),
                N_(
                    "Your pass locked you out, so your turn was skipped. In this new trick you are back: "
                    "go out."
                ),
                N_("This is what you waited for. Play your run."),
            ),
        ),
    ),
    Lesson(
        "chops",
        N_("2s and chops"),
        N_("A quad, or three pairs in a row, chops a single 2."),
        ("4S 4C 5D 5H 6S 6C 9S 9C 9D 9H KD", "3H 7D 10C QS 2S 2H"),
        1,
        (
            "2S",
            Task(
                ("4S 4C 5D 5H 6S 6C",),
                N_(
                    "A 2 is the highest card, but a bomb chops it. Three pairs in a row are a bomb: "
                    "play yours."
                ),
                N_("Chop with the 4s, 5s and 6s. You will need your other bomb soon."),
            ),
            PASS,
            Task(
                ("KD",),
                N_(
                    "Four of a rank, a quad, is a bomb too. Keep yours, "
                    "and lead the king to draw out the other 2."
                ),
                N_("Keep the four 9s together for the 2. Lead the king."),
            ),
            "2H",
            Task(
                ("9S 9C 9D 9H",), N_("There it is. Chop it, and go out."), N_("Your quad chops a single 2.")
            ),
        ),
    ),
    Lesson(
        "planning",
        N_("Planning a hand"),
        N_("Count the plays you need, shed the weak ones, and keep a way to regain the lead."),
        ("3D 4S 5C 6S 6H QD QH 2H", "4H 7S 8D 10C JD KS AS"),
        0,
        (
            Task(
                ("3D 4S 5C 6S", "3D 4S 5C 6H"),
                N_(
                    "This hand is four plays: a run, a 6, two queens and a 2. Shed low cards first: "
                    "lead the long run."
                ),
                N_("3-4-5-6 sheds four weak cards in one play."),
            ),
            PASS,
            Task(
                ("6S", "6H"),
                N_("Now lead your loose 6. Whatever beats it, your 2♥ wins the lead back."),
                N_("Get rid of the 6 while you hold the 2♥ to win the lead back."),
            ),
            "AS",
            Task(("2H",), N_("As planned. Take the lead back."), N_("Play the 2♥: no single card beats it.")),
            PASS,
            Task(("QD QH",), N_("One play is left. Go out."), N_("Play both queens together.")),
        ),
    ),
    Lesson(
        "blocking",
        N_("Blocking"),
        N_("Against a player on one card, lead combinations, or else your highest single."),
        ("4S 7C 7H KD", "9D", "3C 5H 8S 10D JC"),
        0,
        (
            Task(
                ("7C 7H",),
                N_("The next player has one card left. One card can never beat a pair, so lead yours."),
                N_("A single card could let that player go out. A pair cannot."),
            ),
            *(PASS,) * 2,
            Task(
                ("KD",),
                N_("Only singles are left. Lead the highest, which is least likely to be beaten."),
                N_("Almost any card beats the 4♠. Lead the king first."),
            ),
            *(PASS,) * 2,
            Task(("4S",), _GO_OUT),
        ),
    ),
)
