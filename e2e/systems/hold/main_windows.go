// Command hold keeps a file to itself for a time, as a virus scanner does: hold FILE DURATION.
package main

import (
	"log"
	"os"
	"syscall"
	"time"
)

func main() {
	path, err := syscall.UTF16PtrFromString(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	duration, err := time.ParseDuration(os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	const shareNothing = 0
	_, err = syscall.CreateFile(path, syscall.GENERIC_READ, shareNothing, nil, syscall.OPEN_EXISTING, 0, 0)
	if err != nil {
		log.Fatal(err)
	}
	log.Print("holding")
	time.Sleep(duration)
}
