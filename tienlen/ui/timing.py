"""How long everything takes, in seconds at normal speed."""

from tienlen.storage.settings import Speed

SPEED_FACTORS: dict[Speed, float] = {"slow": 1.7, "normal": 1.0, "fast": 0.5, "instant": 0.0}
# Master thinks during the pauses, so it must think less when they are short.
SEARCH_EFFORTS = {"slow": 1.0, "normal": 1.0, "fast": 0.5, "instant": 0.15}

# Movements.
FLIGHT = 0.32
DEALT_FLIGHT = 0.24
NUDGE = 0.12
SLAM = 0.45  # a chop's flight
IMPACT = 0.7  # the table rings after it
PAYING = 0.7  # points flying from payer to payee
UNROLLING = 0.12
DEALING = 1.0  # from the first card leaving the pack to the last

# How long each event stays before the next may follow.
AFTER_DEALING = 1.7
AFTER_PLAY = 0.95
AFTER_PASS = 0.6
AFTER_AUTO_PASS = 1.2
BEFORE_CLEARING = 0.8
AFTER_CLEARING = 0.55
CHOP = 1.6
OVER_CHOP = 2.2
OUT = 1.3
FROZEN = 1.8
WIN = 2.2
INSTANT_WIN = 3.5
DEAL_END = 1.2
REVEAL = 0.7
PAYMENT, QUICK_PAYMENT = 1.7, 1.1

# These guard against slips, or give time to read, so the speed setting leaves them alone.
DOUBLE_CLICK = 0.5
NOTICING = 0.4  # a move asked for sooner than this was meant for what the table showed before
AUTO_PASS_AT_LEAST = 0.8  # the table stands still
AUTO_PASS_NOTE = 2.4  # its words stay at most this long, while play goes on
READING_A_LINE = 3.5  # the others wait while a teacher says something
LOOK = 2.6  # an opponent's, which holds nothing up
SPEECH = 2.8
SORTED_NOTE = 2.0
COPIED_NOTE = 4.0
RESULT_IGNORES_KEYS = 0.4
NOTICE = 10.0
BETWEEN_ANNOUNCEMENTS = 0.25  # to a screen reader
