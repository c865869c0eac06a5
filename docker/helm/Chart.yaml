apiVersion: v2
name: lanekeep
description: Lanekeep servers, one to a pod, each with its own volume and public address
version: 0.1.0
appVersion: 0.1.0
