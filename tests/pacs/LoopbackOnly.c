// Orthanc's DICOM port listens on every address, and no setting changes that. Preloaded into the tests' Orthanc, this
// keeps it to the loopback address.
#define _GNU_SOURCE
#include <netinet/in.h>
#include <sys/syscall.h>
#include <unistd.h>

int bind(int socket, __CONST_SOCKADDR_ARG address, socklen_t size) {
    if (address.__sockaddr__->sa_family != AF_INET) {
        return (int)syscall(SYS_bind, socket, address.__sockaddr__, size);
    }
    struct sockaddr_in loopback = *address.__sockaddr_in__;
    loopback.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    return (int)syscall(SYS_bind, socket, &loopback, sizeof loopback);
}
