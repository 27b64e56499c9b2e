id: renown-triggers-only-until-renowned
title: Topan Freeblade with double strike gets one counter, between its two hits
why: The first hit makes it renowned, so the condition is false when the second would trigger.
rules: [603.4, 510.4]
editions: {from: 2019}
players:
  alice: {battlefield: [Topan Freeblade, {card: Fireshrieker, attached_to: Topan Freeblade}]}
  bob: {}
script:
  - attack: [Topan Freeblade]
  - advance: end_combat
expect:
  objects: {Topan Freeblade: {counters: {+1/+1: 1}}}
  players: {bob: {life: 15}}
