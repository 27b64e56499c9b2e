id: hone-counters-have-no-meaning-of-their-own
title: Hone counters on an Equipment leave the equipped creature as it is
why: No rule gave that kind of counter a meaning, so the creature has only the Equipment's own bonus.
rules: ["122.1"]
editions: {from: 2026, until: 2026}
players:
  alice: {battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears, counters: {hone: 2}}]}
  bob: {}
expect:
  objects: {Grizzly Bears: {pt: 4/2}}
