id: trample-needs-lethal-damage-on-every-blocker
title: A trampler must cover both of its blockers before any damage goes through
why: Killing one blocker is not enough to reach the player.
rules: [702.19b]
editions: {from: 2000}
players:
  alice: {battlefield: [Colossal Dreadmaw]}
  bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - attack: [Colossal Dreadmaw]
  - block: {Grizzly Bears: Colossal Dreadmaw, Hill Giant: Colossal Dreadmaw}
  - advance: end_combat
    choices:
      - assign: {Grizzly Bears: 2, Hill Giant: 3, bob: 1}
        source: Colossal Dreadmaw
        refuse: [{Grizzly Bears: 2, Hill Giant: 2, bob: 2}]
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Hill Giant: {zone: graveyard}}
  players: {bob: {life: 19}}
