"""Gives every run of the tests the same day and the same fresh deals."""

import secrets
import time
from datetime import datetime
from random import Random

START = datetime(2027, 9, 29, 12)  # far from midnight, on a day whose name and month are long to write


def set_the_date(patch):
    """`date.today` asks `time.time`. The day decides the daily deal and which mistakes are due."""
    now, shift = time.time, START.timestamp() - time.time()
    patch.setattr(time, "time", lambda: now() + shift)


def seed_fresh_deals(patch):
    patch.setattr(secrets, "randbelow", Random(0).randrange)
