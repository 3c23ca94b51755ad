"""What the rest of the game may import from this feature."""

from tienlen.features.review.line import line_text, write_line
from tienlen.features.review.past_deals import PastDeals
from tienlen.features.review.screen import open_review
from tienlen.features.review.words import amount_text, review_line

__all__ = ["PastDeals", "amount_text", "line_text", "open_review", "review_line", "write_line"]
