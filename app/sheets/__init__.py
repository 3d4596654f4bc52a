"""A list on paper: practice sheets, word searches and crosswords. And as flash cards."""
