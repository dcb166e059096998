"""A checked game as files for elsewhere: pictures, print shops, Tabletop Simulator and the web."""
