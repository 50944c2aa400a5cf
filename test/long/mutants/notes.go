package main

var notesMutants = []mutant{}
