id: ring-bearer-condition-needs-the-designation
title: A creature is your Ring-bearer only while it has the designation
why: Frodo must be blocked only because he is the Ring-bearer.
rules: [701.54e]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Frodo Baggins, designations: {ring-bearer: true}}], designations: {ring: 1}}
  bob: {battlefield: [Wall of Omens]}
script:
  - attack: [Frodo Baggins]
  - {block: {Wall of Omens: Frodo Baggins}, refuse: [{}]}
expect:
  objects: {Wall of Omens: {blocking: true}}
