format: 1
kind: pack
name: Sample
author: Nobody
licence: CC0-1.0
description: A little of everything.
template_version: 1
