"""The guided deal in which Bà Tư teaches someone who has never played."""
