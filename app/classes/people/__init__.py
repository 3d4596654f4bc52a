"""Who is in a class: registers, groups, needs, and moving on."""
