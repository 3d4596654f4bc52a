"""The teacher sets work, now or by a plan, and the class follows the edits of its lists."""
