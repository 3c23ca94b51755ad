import pickle
import subprocess
import sys

from tests.support.strategies import position
from tienlen.coach.advice import advise
from tienlen.coach.choices import choices
from tienlen.coach.grades import grade
from tienlen.coach.luck import hand_luck
from tienlen.engine import parse_cards

READER = """
import importlib, pickle, pkgutil, sys, tienlen.coach
for module in pkgutil.iter_modules(tienlen.coach.__path__):
    importlib.import_module(f"tienlen.coach.{module.name}")
pickle.load(sys.stdin.buffer)
sys.exit("numpy" in sys.modules)
"""


def test_the_coach_and_its_results_load_without_numpy():
    view = position("3S 9S 9H", "5H").view(0)
    results = [advise(view), grade(view, parse_cards("3S")), hand_luck(view)]
    results.append(choices(view, results[1]))
    subprocess.run([sys.executable, "-c", READER], input=pickle.dumps(results), check=True)
