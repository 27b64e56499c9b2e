id: aura-that-gives-protection-can-spare-itself
title: White Ward stays on its creature while another white Aura falls off
why: The Ward makes an exception for itself and for nothing else.
rules: [702.16n]
editions: {from: 2014}
players:
  alice:
    battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}, Plains]
    hand: [White Ward]
  bob: {}
script:
  - cast: White Ward
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects:
    White Ward: {attached_to: Grizzly Bears}
    Holy Strength: {zone: graveyard}
    Grizzly Bears: {pt: 2/2}
