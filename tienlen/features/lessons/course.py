"""The lessons, in the order that they are offered."""

from tienlen.features.lessons.lesson import Lesson, Task
from tienlen.phrases import N_

_GO_OUT = Task(N_("Nobody beat that, so you lead again. Play your last card, and win."))

BASICS = (
    Lesson(
        "order",
        N_("Ranks and suits"),
        N_("3 is lowest and 2 is highest. Suits break ties: ♠ ♣ ♦ ♥."),
        "3S AD 2H",
        """
        Rules: standard, players=2
        Seat 0: 5C 9S 9H 2S
        Seat 1: 4D 6S 7S 9D AH
        Leader: 1
        Trick 1: (1) 4D (0) 5C (1) 9D (0) 9H (1) AH (0) 2S (1) pass
        Trick 2: (0) 9S
        """,
        (
            Task(
                N_("Beat a card with a higher one. Choose your 5♣, then press Play."),
                N_("The 5♣ is enough here. Keep your high cards for later."),
                N_("The first to play all their cards wins."),
            ),
            Task(
                N_("Within a rank, the suit decides. Beat the 9♦ with one of your 9s."),
                N_("One of your 9s is high enough: ♥ is the top suit."),
                N_("From low to high: ♠ ♣ ♦ ♥"),
            ),
            Task(
                N_("The 2 is the highest rank of all. Beat the ace."),
                N_("You can beat it: any 2 is higher than an ace."),
                N_("From low to high: 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A, 2"),
            ),
            _GO_OUT,
        ),
    ),
    Lesson(
        "opening",
        N_("The opening 3♠"),
        N_("The lowest card opens the first deal, alone or in a combination."),
        "3S 3H",
        """
        Rules: standard, players=4
        Seat 0: 3S 3H KC
        Seat 1: 4C 7D 10S
        Seat 2: 5D 8H JC
        Seat 3: 6S 9C QD
        Leader: lowest
        Trick 1: (0) 3S 3H (1) pass (2) pass (3) pass
        Trick 2: (0) KC
        """,
        (
            Task(
                N_("The 3♠ must open, but it need not go alone. Play both your 3s."),
                N_("That is allowed, but it leaves a weak 3♥ behind. Play the two 3s together."),
            ),
            _GO_OUT,
        ),
    ),
    Lesson(
        "sets",
        N_("Pairs and triples"),
        N_("Only a higher pair beats a pair, and only a higher triple beats a triple."),
        "JS JC JD",
        """
        Rules: standard, players=2
        Seat 0: 5S 8C 8H JS JC JD
        Seat 1: 4H 6S 6D 10C AS 2D
        Leader: 1
        Trick 1: (1) 6S 6D (0) 8C 8H (1) pass
        Trick 2: (0) JS JC JD (1) pass
        Trick 3: (0) 5S
        """,
        (
            Task(
                N_("Only a higher pair beats a pair. Answer the 6s."),
                N_("Your 8s are enough, and they leave your three jacks together."),
                N_("A pair is two cards of one rank."),
            ),
            Task(
                N_("Nobody beat you, so you may lead anything. Lead your triple."),
                N_("Lead all three jacks at once. A triple is hard to beat."),
                N_("A triple is three cards of one rank."),
            ),
            _GO_OUT,
        ),
    ),
    Lesson(
        "runs",
        N_("Runs"),
        N_("Three or more ranks in a row, in any suits, and never with a 2."),
        "7H 8S 9D",
        """
        Rules: standard, players=2
        Seat 0: 7H 8S 9D QS KC AD 2H
        Seat 1: 3C 4S 5D 6C 9C 10D JH KS
        Leader: 1
        Trick 1: (1) 4S 5D 6C (0) 7H 8S 9D (1) 9C 10D JH (0) QS KC AD (1) pass
        Trick 2: (0) 2H
        """,
        (
            Task(
                N_("Answer this run with your lowest run of three."),
                N_("7-8-9 is enough. Keep the higher run for the next answer."),
                N_("A run is three or more ranks in a row, in any suits."),
            ),
            Task(
                N_("Only a higher run of the same length beats a run. Beat this one."),
                N_("You can beat it: Q-K-A is the highest run of three."),
                N_("A run cannot hold a 2"),
            ),
            _GO_OUT,
        ),
    ),
    Lesson(
        "passing",
        N_("Passing"),
        N_("You may pass rather than answer, but then you sit out until the table clears."),
        "10S JD QC",
        """
        Rules: standard, players=3
        Seat 0: 10S JD QC
        Seat 1: 6H 7C 10H AS
        Seat 2: 3S 4D 5C 8S 9C KD
        Leader: 2
        Trick 1: (2) 9C (0) pass (1) 10H (2) KD (1) pass
        Trick 2: (2) 3S 4D 5C (0) 10S JD QC
        """,
        (
            Task(
                N_("Beating the 9♣ would break your run. Pass instead."),
                N_("That would leave you two loose cards. Pass, and keep the run whole."),
                N_("After a pass, you sit out until the table clears."),
            ),
            Task(
                N_("The table has cleared, so you are back in. Go out with your run."),
                N_("This is what you waited for. Play your run."),
            ),
        ),
    ),
)

FURTHER = (
    Lesson(
        "chops",
        N_("2s and chops"),
        N_("Four of a kind, or three pairs in a row, chops a single 2."),
        "9S 9C 9D 9H",
        """
        Rules: standard, players=2
        Seat 0: 4S 4C 5D 5H 6S 6C 9S 9C 9D 9H KD
        Seat 1: 3H 7D 10C QS 2S 2H
        Leader: 1
        Trick 1: (1) 2S (0) 4S 4C 5D 5H 6S 6C (1) pass
        Trick 2: (0) KD (1) 2H (0) 9S 9C 9D 9H
        """,
        (
            Task(
                N_("Three pairs in a row can beat a 2. That is a chop: play yours."),
                N_("Chop with the 4s, 5s and 6s. You will need your four 9s soon."),
                N_("Cards that can chop are called a bomb."),
            ),
            Task(
                N_("Four of a kind is a bomb too. Keep it, and lead the king to draw a 2."),
                N_("Keep the four 9s together for the 2. Lead the king."),
            ),
            Task(N_("There it is. Chop it, and go out."), N_("Your four 9s chop a single 2.")),
        ),
    ),
    Lesson(
        "planning",
        N_("Planning a hand"),
        N_("Count the plays you need, shed the weak ones, and keep a way to regain the lead."),
        "6H QD QH 2H",
        """
        Rules: standard, players=2
        Seat 0: 3D 4S 5C 6S 6H QD QH 2H
        Seat 1: 4H 7S 8D 10C JD KS AS
        Leader: 0
        Trick 1: (0) 3D 4S 5C 6S (1) pass
        Trick 2: (0) 6H (1) AS (0) 2H (1) pass
        Trick 3: (0) QD QH
        """,
        (
            Task(
                N_("Shed your low cards first: lead the long run."),
                N_("3-4-5-6 sheds four weak cards in one play."),
                N_("This hand is four plays: a run, a 6, two queens and a 2."),
                any_suits=True,
            ),
            Task(
                N_("Now lead your loose 6. Whatever beats it, your 2♥ wins the lead back."),
                N_("Get rid of the 6 while you hold the 2♥ to win the lead back."),
                any_suits=True,
            ),
            Task(N_("As planned. Take the lead back."), N_("Play the 2♥: no single card beats it.")),
            Task(N_("One play is left. Go out."), N_("Play both queens together.")),
        ),
    ),
    Lesson(
        "blocking",
        N_("Blocking"),
        N_("Against a player on one card, lead combinations, or else your highest single."),
        "7C 7H KD",
        """
        Rules: standard, players=3
        Seat 0: 4S 7C 7H KD
        Seat 1: 9D
        Seat 2: 3C 5H 8S 10D JC
        Leader: 0
        Trick 1: (0) 7C 7H (1) pass (2) pass
        Trick 2: (0) KD (1) pass (2) pass
        Trick 3: (0) 4S
        """,
        (
            Task(
                N_("Bé Na has one card left, and one card cannot beat a pair. Lead yours."),
                N_("A single card could let her go out. A pair cannot."),
            ),
            Task(
                N_("Only singles are left. Lead the highest, which is hardest to beat."),
                N_("Almost any card beats the 4♠. Lead the king first."),
            ),
            _GO_OUT,
        ),
    ),
    Lesson(
        "southern_payments",
        N_("Southern payments"),
        N_("In the South, chops earn points. Being frozen, or caught with a 2, costs them."),
        "2S 2H",
        """
        Rules: southern, players=4
        Seat 0: 6C 9S 9C 9D 9H JD QC KH
        Seat 1: 4D 7S 2H
        Seat 2: 5S 8D 10H 2S
        Seat 3: 3S 3C 4S 4H
        Leader: 1
        Trick 1: (1) 4D (2) 5S (3) pass (0) 6C (1) 2H (2) pass (0) 9S 9C 9D 9H (1) pass
        Trick 2: (0) JD QC KH (1) pass (2) pass
        Trick 3: (1) 7S
        """,
        (
            Task(
                N_("Play your 6♣ now, so that you cannot be frozen."),
                N_("The 6♣ saves you from being frozen, and breaks nothing."),
                N_("Whoever has played no card when someone goes out is frozen, and pays 4 points."),
            ),
            Task(
                N_("In the South, a chop is paid for. Chop the 2♥ with your four 9s."),
                N_("Chop it now. Four of a kind left in your hand costs you 4 points."),
                N_("A black 2 pays 1 point, and a red one pays 2."),
            ),
            Task(
                N_("Go out. The losers will pay for any 2s and bombs that they still hold."),
                N_("Your three cards are a run. Play them together."),
                N_("Last place also pays first 2 points, and third pays second 1."),
            ),
        ),
        N_(
            "You won 7 points: 2 for the chop, 4 from the frozen player, and 1 for a "
            "black 2 left in a loser's hand."
        ),
    ),
    Lesson(
        "northern_suits",
        N_("Northern suits"),
        N_("In the North you follow suit. A pair is of one colour, and a run of one suit."),
        "8H 9H 10H",
        """
        Rules: northern, players=2
        Seat 0: 6D 6H 8H 9S 9H 10H 2D
        Seat 1: 3C 4D 7S JC KS
        Leader: 1
        Trick 1: (1) 7S (0) 9S (1) KS (0) 2D (1) pass
        Trick 2: (0) 6D 6H (1) pass
        Trick 3: (0) 8H 9H 10H
        """,
        (
            Task(
                N_("In the North, an answer follows suit. Beat the 7♠ with a spade."),
                N_("The 9♠ is enough. Keep the 2 for a card that you cannot follow."),
            ),
            Task(
                N_("You have no spade left, but a 2 beats any suit. Play it now."),
                N_("Play the 2♦. It cannot be your last card, so do not keep it too long."),
                N_("In the North, you may not go out on a 2."),
            ),
            Task(
                N_("A pair is of one colour, and so is its answer. Lead your red 6s."),
                N_("That is allowed, but try the pair first: 6♦ and 6♥."),
            ),
            Task(
                N_("A run is all of one suit, and so is its answer. Go out with your hearts."),
                N_("Your three hearts are a run. Play them together."),
            ),
        ),
    ),
)

LESSONS = BASICS + FURTHER
