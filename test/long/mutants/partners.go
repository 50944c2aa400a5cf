package main

var partnersMutants = []mutant{}
