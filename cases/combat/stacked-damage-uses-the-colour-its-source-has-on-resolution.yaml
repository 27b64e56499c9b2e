id: stacked-damage-uses-the-colour-its-source-has-on-resolution
title: An attacker turned black with its damage on the stack cannot hurt White Knight
why: Only the amount is fixed on assignment; the source is judged as it is when the damage is dealt.
rules: [310.4]
claims: [combat.damage-on-stack]
editions: {until: 2003}
players:
  alice: {battlefield: [Hill Giant]}
  bob: {battlefield: [White Knight, Swamp], hand: [Deathlace]}
script:
  - attack: [Hill Giant]
  - block: {White Knight: Hill Giant}
  - advance: combat_damage
  - {cast: Deathlace, targets: [Hill Giant]}
  - resolve: all
expect:
  objects: {White Knight: {zone: battlefield, damage: 0}, Hill Giant: {colors: [black], damage: 2}}
