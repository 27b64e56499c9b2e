id: protection-from-artifacts-sheds-equipment
title: Equipment comes off a creature with protection from artifacts
why: The creature is an illegal host. The Equipment stays on the battlefield.
rules: [704.5n, 702.16d]
claims: [cr704.equipment]
tags: [position-only]
editions: {from: 2014}
players:
  alice: {battlefield: [Tel-Jilad Chosen, {card: Bonesplitter, attached_to: Tel-Jilad Chosen}]}
  bob: {}
expect:
  objects:
    Bonesplitter: {zone: battlefield, attached_to: null}
