"""Settings, and the table's menu."""
