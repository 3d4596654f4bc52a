"""What the tests of more than one feature share."""
