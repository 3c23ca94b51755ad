"""Settings, the table's menu, and the page of keys."""
