id: gaining-protection-removes-auras-of-that-color
title: Protection from white knocks off a white Aura and leaves a blue one
why: >-
  An Aura must stay legal for as long as it is attached, and it makes no difference that its own controller
  granted the protection.
rules: [704.5m, 702.16c]
claims: [faq.aura]
editions: {from: 2000}
players:
  alice:
    battlefield:
      - Mother of Runes
      - Grizzly Bears
      - {card: Holy Strength, attached_to: Grizzly Bears}
      - {card: Flight, attached_to: Grizzly Bears}
  bob: {}
script:
  - activate: Mother of Runes
    targets: [Grizzly Bears]
  - resolve: top
    choices: [{color: white}]
expect:
  objects:
    Holy Strength: {zone: graveyard}
    Flight: {attached_to: Grizzly Bears}
    Grizzly Bears: {pt: 2/2}
