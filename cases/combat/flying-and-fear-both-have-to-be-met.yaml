id: flying-and-fear-both-have-to-be-met
title: A flyer with Fear is blocked only by flyers that are black or artifacts
why: Each evasion ability is a restriction of its own, and a blocker has to satisfy all of them.
rules: [509.1b, 702.9b, 702.36b, 703.4j]
examples: [509.1b/1]
claims: [combat.flying-fear]
editions: {from: 2000}
players:
  alice: {battlefield: [Wind Drake, {card: Fear, attached_to: Wind Drake}]}
  bob: {battlefield: [Serra Angel, Scathe Zombies, Bog Imp, Ornithopter]}
script:
  - attack: [Wind Drake]
  - block: {Bog Imp: Wind Drake, Ornithopter: Wind Drake}
    refuse: [{Serra Angel: Wind Drake}, {Scathe Zombies: Wind Drake}]
expect:
  objects: {Bog Imp: {blocking: true}, Ornithopter: {blocking: true}}
