id: opponents-creature-enters-tapped
title: Kismet has an opponent's creature enter tapped, without using the stack
why: The effect changes the way the creature enters, and only for the players that it names.
rules: [614.1d]
editions: {from: 2000}
players:
  alice:
    battlefield: [2 Forest]
    hand: [Grizzly Bears]
  bob:
    battlefield: [Kismet, 2 Plains]
    hand: [Raise the Alarm]
script:
  - cast: Grizzly Bears
  - resolve: top
  - expect: {objects: {Grizzly Bears: {zone: battlefield, tapped: true}}, stack: []}
  - cast: Raise the Alarm
  - resolve: all
expect:
  objects: {Soldier: {tapped: false}}
