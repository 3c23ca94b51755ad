"""Where desktops differ: keyboards, wheels, work areas, speakers and waiting for input."""
