id: blocked-by-an-effect-is-not-blocked-by-a-creature
title: Curtain of Light sets off a trigger on becoming blocked, but not one on becoming blocked by a creature
why: Each attacker is blocked from then on, with no creature blocking it, and so deals no damage.
rules: [509.3c, 509.3d, 509.1h]
editions: {from: 2000}
players:
  alice: {battlefield: [Deeproot Warrior, Cave Tiger]}
  bob: {battlefield: [4 Plains], hand: [2 Curtain of Light]}
script:
  - attack: [Deeproot Warrior, Cave Tiger]
  - advance: declare_blockers
  - {cast: Curtain of Light, targets: [Deeproot Warrior]}
  - {cast: Curtain of Light, targets: [Cave Tiger]}
  - advance: end_combat
expect:
  objects: {Deeproot Warrior: {pt: 3/3}, Cave Tiger: {pt: 2/2}}
  players: {bob: {life: 20}}
