id: resolved-bonus-stays-with-a-stolen-creature
title: A creature keeps the bonus from Charge under a new controller
why: The set of creatures was fixed on resolution, and is not checked against the description again.
rules: [611.2c]
editions: {from: 2000}
players:
  alice:
    battlefield: [Grizzly Bears, Plains]
    hand: [Charge]
  bob:
    battlefield: [4 Island]
    hand: [Ray of Command]
script:
  - cast: Charge
  - resolve: all
  - cast: Ray of Command
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {controller: bob, pt: 3/3}}
