id: attack-trigger-reads-the-creature-as-declared
title: An attacker turned white afterwards does not set off a trigger on white creatures attacking
why: The condition is tested once, as attackers are declared. Only the Lions were white then.
rules: [508.2a]
examples: [508.2a/1]
claims: [combat.attack-triggers]
editions: {from: 2000}
players:
  alice:
    battlefield: ["Linden, the Steadfast Queen", Savannah Lions, Grizzly Bears, Plains]
    hand: [Purelace]
  bob: {}
script:
  - attack: [Savannah Lions, Grizzly Bears]
  - {cast: Purelace, targets: [Grizzly Bears]}
  - advance: end_combat
expect:
  objects: {Grizzly Bears: {colors: [white]}}
  players: {alice: {life: 21}, bob: {life: 16}}
