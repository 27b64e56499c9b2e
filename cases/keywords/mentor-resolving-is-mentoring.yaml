id: mentor-resolving-is-mentoring
title: A creature mentors the target of its mentor ability
why: The Aegis sees that, and gives Memnite a shield counter as well.
rules: [702.134c]
editions: {from: 2026}
players:
  alice: {battlefield: [Grizzly Bears, Memnite, {card: Aegis of the Legion, attached_to: Grizzly Bears}]}
  bob: {}
script:
  - attack: [Grizzly Bears, Memnite]
  - resolve: all
expect:
  objects: {Memnite: {counters: {+1/+1: 1, shield: 1}}, Grizzly Bears: {counters: {}}}
