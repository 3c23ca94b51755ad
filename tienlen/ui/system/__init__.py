"""Where desktops differ: keyboards, wheels, input methods and work areas."""
