id: gained-protection-sheds-auras-of-that-color
title: Protection from white removes Pacifism and leaves a blue Aura
why: An Aura of the named colour may not stay attached, and goes to the graveyard at the next check.
rules: [702.16c]
editions: {from: 2000}
players:
  alice: {battlefield: [Mother of Runes, Grizzly Bears, {card: Flight, attached_to: Grizzly Bears}]}
  bob: {battlefield: [{card: Pacifism, attached_to: Grizzly Bears}]}
script:
  - activate: Mother of Runes
    targets: [Grizzly Bears]
  - resolve: all
    choices: [{color: white}]
expect:
  objects:
    Pacifism: {zone: graveyard}
    Flight: {attached_to: Grizzly Bears}
    Grizzly Bears: {has: [protection from white]}
